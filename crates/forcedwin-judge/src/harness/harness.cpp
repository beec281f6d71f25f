// Runs solution.cpp on the cases. FORCEDWIN_FUNCTION names its function, FORCEDWIN_CLASS the class
// of a method, and FORCEDWIN_TREE says that it takes a tree.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

// All of this comes before the solution, out of reach of its macros and its static objects.
namespace forcedwin {

struct Channels {
    std::ifstream cases{std::getenv("FORCEDWIN_CASES")};
    std::ofstream answers{std::getenv("FORCEDWIN_ANSWERS"), std::ios::app | std::ios::binary};
    bool shows_prints = std::getenv("FORCEDWIN_PRINTS") != nullptr;
} channels;

void say(const std::string& line) {
    for (const char letter : line.substr(0, 4000)) {
        channels.answers << (letter == '\n' ? "\\n" : std::string(1, letter));
    }
    channels.answers << std::endl;
}

// Prints that will be read are not buffered, so a crash loses none. The rest take no time.
void reset_streams() {
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
        stream->clear(channels.shows_prints ? std::ios::goodbit : std::ios::failbit);
        *stream << std::unitbuf << std::flush;
    }
    if (channels.shows_prints) std::cout << '\x1e';
}

void set_up() {
    if (channels.shows_prints) {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
    } else {
        std::setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
    }
#ifdef RLIMIT_STACK
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, rlim_t{64} << 20);
    setrlimit(RLIMIT_STACK, &stack);
#endif
}

// The nodes are never freed, because the solution may have done so.
template <class Node>
Node* build_tree(const std::string& list) {
    std::istringstream labels(list.substr(1, list.size() - 2));
    std::vector<Node*> nodes;
    std::string label;
    for (std::size_t place = 0; std::getline(labels, label, ','); place++) {
        if (label == "null") continue;
        Node* node = nullptr;
        if constexpr (std::is_constructible_v<Node, int>) {
            node = new Node(std::stoi(label));
        } else {
            node = new Node{std::stoi(label), nullptr, nullptr};
        }
        node->left = node->right = nullptr;
        if (place > 0) {
            Node* parent = nodes[(place - 1) / 2];
            (place % 2 == 1 ? parent->left : parent->right) = node;
        }
        nodes.push_back(node);
    }
    return nodes[0];
}

template <class Function, class... Values>
std::string answer(Function function, Values... values) {
    const auto started = std::chrono::steady_clock::now();
    const auto result = function(values...);
    const auto time = std::chrono::steady_clock::now() - started;
    if constexpr (std::is_same_v<decltype(result), const bool>) {
        return (result ? "true " : "false ") + std::to_string(time / std::chrono::microseconds(1));
    } else {
        std::ostringstream text;
        text << "value " << result;
        return text.str();
    }
}

// Node is void for a function of two numbers.
template <class Node, class Function>
void serve(Function function) {
    set_up();
    say("ready");
    std::string first;
    for (int second = 0; channels.cases >> first >> second;) {
        reset_streams();
        try {
            if constexpr (std::is_void_v<Node>) {
                say(answer(function, std::stoi(first), second));
            } else {
                int third = 0;
                channels.cases >> third;
                say(answer(function, build_tree<Node>(first), second, third));
            }
        } catch (const std::bad_alloc&) {
            say("out-of-memory");
        } catch (const std::exception& error) {
            say(std::string("error exception: ") + error.what());
        } catch (...) {
            say("error an exception was thrown");
        }
    }
}

// On the heap, since a solution may hold a large array.
template <class Type>
std::unique_ptr<Type> make() {
    return std::make_unique<Type>();
}

}  // namespace forcedwin

// What the judge supplies.
#ifndef FORCEDWIN_WITHOUT_STD
using namespace std;
#endif

#ifndef FORCEDWIN_OWN_TreeNode
struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};
#endif

#ifndef FORCEDWIN_OWN_ListNode
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
#endif

#define main forcedwin_own_main
#include "solution.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main
#undef int

#ifndef FORCEDWIN_TREE
#define FORCEDWIN_TREE void
#endif

int main() {
    forcedwin::serve<FORCEDWIN_TREE>([](auto&... forcedwin_values) {
#ifdef FORCEDWIN_CLASS
        return forcedwin::make<FORCEDWIN_CLASS>()->FORCEDWIN_FUNCTION(forcedwin_values...);
#else
        return FORCEDWIN_FUNCTION(forcedwin_values...);
#endif
    });
}
