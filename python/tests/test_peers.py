"""Games of OpenSpiel and of easyAI, as they are."""

import random

import pyspiel
import pytest
from easyAI import AI_Player, Human_Player, Negamax, TwoPlayerGame, solve_with_depth_first_search
from easyAI.games import Cram, GameOfBones, Knights, Nim, TicTacToe
from open_spiel.python.algorithms.minimax import alpha_beta_search

import forcedwin
from forcedwin._open_spiel import TEXT_IS_WHOLE

SMALL = {
    "breakthrough": "(rows=4,columns=2)",
    "clobber": "(rows=3,columns=3)",
    "connect_four": "(rows=3,columns=4,x_in_row=3)",
    "mnk": "(m=3,n=4,k=3)",
    "nim": "(pile_sizes=1;2;4)",
    "othello": "",
    "pentago": "",
    "tic_tac_toe": "",
}
WINNERS = {1: "first", 0: "none", -1: "second"}


def playout(game, chance):
    states = [game.new_initial_state()]
    while not states[-1].is_terminal():
        states.append(states[-1].child(chance.choice(states[-1].legal_actions())))
    return states


@pytest.mark.parametrize(
    "name",
    [name + own for name, own in SMALL.items() if name != "pentago"]
    + ["dots_and_boxes(num_rows=2,num_cols=2)", "hex(board_size=3)", "mancala", "go(board_size=2)"]
    + ["misere(game=tic_tac_toe())"],
)
def test_open_spiel_states_have_its_own_values(name):
    game, chance = pyspiel.load_game(name), random.Random(20)
    depth = {"mancala": 2, "othello": 5}.get(name, 7)
    for _ in range(5):
        for state in playout(game, chance)[-depth:]:
            before = state.history()
            value, _ = alpha_beta_search(game, state, maximum_depth=200, maximizing_player_id=0)
            result = forcedwin.solve(state)
            assert (result.winner, state.history()) == (WINNERS[value], before)
            if result.best_move:
                assert forcedwin.solve(state.child(int(result.best_move))).winner == result.winner


@pytest.mark.parametrize(
    "name",
    ["tic_tac_toe", "mnk(m=4,n=3,k=3)", "mnk(m=2,n=5,k=3)", "mnk(m=3,n=3,k=2)", "mnk(m=2,n=2,k=3)"]
    + [
        f"connect_four(rows={rows},columns={columns},x_in_row={length})"
        for rows, columns, length in ((4, 4, 4), (3, 4, 3), (4, 3, 3), (2, 5, 3))
    ],
)
def test_games_in_a_row_agree_with_their_rules_played_out(name):
    known = {}

    def value(state):
        text = str(state)
        if text not in known:
            values = [value(state.child(action)) for action in state.legal_actions()]
            best = min if state.current_player() == 1 else max
            known[text] = best(values or state.returns()[:1])
        return known[text]

    game, chance = pyspiel.load_game(name), random.Random(3)
    for _ in range(15):
        for state in playout(game, chance)[:-1]:
            values = {str(own): WINNERS[value(state.child(own))] for own in state.legal_actions()}
            moves = forcedwin.solve(state, all_moves=True).moves
            assert {own["move"]: own["winner"] for own in moves} == values


@pytest.mark.parametrize("name", sorted(TEXT_IS_WHOLE))
def test_states_are_merged_only_where_they_play_alike(name):
    def future(state):
        children = [state.child(action) for action in state.legal_actions()]
        return (
            state.legal_actions(),
            state.returns(),
            [(str(own), own.current_player()) for own in children],
        )

    game, chance, seen, merges = pyspiel.load_game(name + SMALL[name]), random.Random(1), {}, 0
    for _ in range(300):
        for state in playout(game, chance)[: 8 if name in ("othello", "pentago") else None]:
            earlier = seen.setdefault((str(state), state.current_player()), state)
            if earlier.history() != state.history():
                merges += 1
                assert future(earlier) == future(state)
    assert merges > 0


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("pig", "chance"),
        ("phantom_ttt", "hidden"),
        ("matrix_rps", "at once"),
        ("quoridor(players=3)", "3 players"),
    ],
)
def test_other_open_spiel_games_are_refused(name, reason):
    with pytest.raises(ValueError, match=reason):
        forcedwin.solve(pyspiel.load_game(name))


def test_a_state_that_was_set_up_from_a_board_is_solved_as_it_stands():
    game = pyspiel.load_game("tic_tac_toe")
    state = game.new_initial_state(game.new_initial_state().child(4).child(1).to_json())
    assert state.history() == []
    assert forcedwin.solve(state).winner == forcedwin.solve(state.child(0)).winner == "first"


def players(scoring=None):
    return [AI_Player(Negamax(3, scoring)), Human_Player()]


@pytest.mark.parametrize(
    "make",
    [
        lambda: GameOfBones(players()),
        lambda: Nim(players(), piles=(2, 3, 2)),
        lambda: Cram(players(), board_size=(3, 3)),
        lambda: Knights(players(), board_size=(3, 4)),
        lambda: TicTacToe(players()),
    ],
)
def test_easy_ai_games_have_its_own_values(make):
    game = make()
    for _ in range(2):
        value = solve_with_depth_first_search(game, 100) * (1 if game.current_player == 1 else -1)
        assert forcedwin.solve(game).winner == WINNERS[value]
        game.play_move(game.possible_moves()[0])


class Race(TwoPlayerGame):
    """Whoever has more stones at the end wins, but `ttentry` tells only the pile."""

    def __init__(self, pile, moves):
        self.players, self.current_player = players(lambda game: game.lead()), 1
        self.pile, self.moves, self.held = pile, moves, [0, 0]

    def possible_moves(self):
        return [move for move in self.moves if move <= self.pile]

    def make_move(self, move):
        self.pile -= move
        self.held[self.current_player - 1] += move

    def is_over(self):
        return self.pile == 0

    def lead(self):
        return self.held[self.current_player - 1] - self.held[self.opponent_index - 1]

    def ttentry(self):
        return self.pile


def test_an_easy_ai_state_is_all_of_its_data():
    for pile in range(1, 12):
        search = Negamax(20, Race.lead)
        search(Race(pile, [1, 2]))
        sign = (search.alpha > 0) - (search.alpha < 0)
        assert forcedwin.solve(Race(pile, [1, 2])).winner == WINNERS[sign]
    assert forcedwin.solve(Race(2, [1, 2]), win_score=3).winner == "none"


def test_an_easy_ai_state_keeps_none_beside_a_lambda():
    game = Race(3, [1, 2])
    game.last, game.has_ended = None, lambda game: game.last is None and game.pile == 0
    game.__class__ = type("Told", (Race,), {"is_over": lambda game: game.has_ended(game)})
    assert forcedwin.solve(game).winner == "first"


def test_an_easy_ai_game_may_have_cycles_and_must_say_who_wins():
    game = Race(2, [0, 1])
    assert forcedwin.solve(game, all_moves=True).winner == "none"
    game.players = [Human_Player(), Human_Player()]
    with pytest.raises(ValueError, match="no `scoring`"):
        forcedwin.solve(game)


def test_an_easy_ai_game_that_refers_to_itself_is_refused():
    game = GameOfBones(players())
    game.ask_whether_over = game.is_over
    with pytest.raises(ValueError, match="refers to a game"):
        forcedwin.solve(game)
