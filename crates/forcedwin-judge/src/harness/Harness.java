package forcedwin;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Runs a solution on the cases. The arguments name its class and its method. */
public final class Harness {
    private static final boolean SHOWS_PRINTS = System.getenv("FORCEDWIN_PRINTS") != null;
    private static final long STACK_BYTES = 64L << 20;
    private static final List<Class<?>> NUMBERS = List.of(int.class, long.class, Integer.class);
    private static OutputStream answers;

    private Harness() {}

    /** The judge supplies this and the next two. The solution's own classes hide them. */
    public static class TreeNode {
        public int val;
        public TreeNode left;
        public TreeNode right;

        public TreeNode() {}

        public TreeNode(int val) {
            this.val = val;
        }

        public TreeNode(int val, TreeNode left, TreeNode right) {
            this.val = val;
            this.left = left;
            this.right = right;
        }
    }

    /** A node of a linked list. */
    public static class ListNode {
        public int val;
        public ListNode next;

        public ListNode() {}

        public ListNode(int val) {
            this.val = val;
        }

        public ListNode(int val, ListNode next) {
            this.val = val;
            this.next = next;
        }
    }

    /** Stands in for javafx.util.Pair. */
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        private static final long serialVersionUID = 1;

        public Pair(K key, V value) {
            super(key, value);
        }
    }

    /** Runs on a thread of its own, for the deep stack. */
    public static void main(String[] names) throws IOException {
        answers = new FileOutputStream(System.getenv("FORCEDWIN_ANSWERS"), true);
        new Thread(null, () -> run(names[0], names[1]), "main", STACK_BYTES).start();
    }

    private static void run(String owner, String name) {
        try (BufferedReader cases = Files.newBufferedReader(Path.of(System.getenv("FORCEDWIN_CASES")))) {
            resetStreams();
            Class<?> type = Class.forName(owner);
            String line = cases.readLine();
            Method method = find(type, name, line.split(" ").length);
            say(method == null ? "missing" : "ready");
            for (; method != null && line != null; line = cases.readLine()) {
                resetStreams();
                say(answer(type, method, line.split(" ")));
            }
        } catch (Throwable error) {
            say(describe(error));
        }
        Runtime.getRuntime().halt(0);
    }

    private static String answer(Class<?> type, Method method, String[] words) throws ReflectiveOperationException {
        Object[] values = new Object[words.length];
        for (int i = 0; i < words.length; i++) {
            boolean isTree = words[i].startsWith("[");
            values[i] = isTree ? buildTree(words[i], method.getParameterTypes()[i]) : Integer.valueOf(words[i]);
        }
        long started = System.nanoTime();
        Object result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(type), values);
        long micros = (System.nanoTime() - started) / 1000;
        return result instanceof Boolean ? result + " " + micros : "value " + result;
    }

    /** Of the overloads that end in two numbers, a public one comes first. */
    private static Method find(Class<?> type, String name, int parameters) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters
                    && Arrays.stream(method.getParameterTypes()).skip(parameters - 2).allMatch(NUMBERS::contains);
            if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) {
                method.setAccessible(true);
                found = method;
            }
        }
        return found;
    }

    /** A new object from the plainest constructor, given zeros, nulls and any outer object. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        Arrays.sort(constructors, Comparator.comparingInt(Constructor::getParameterCount));
        Class<?>[] parameters = constructors[0].getParameterTypes();
        Object[] values = new Object[parameters.length];
        for (int i = 0; i < values.length; i++) {
            if (parameters[i].isPrimitive()) {
                values[i] = 0;
            } else if (parameters[i] == type.getEnclosingClass()) {
                values[i] = make(parameters[i]);
            }
        }
        constructors[0].setAccessible(true);
        return constructors[0].newInstance(values);
    }

    private static void set(Object node, String name, Object value) throws ReflectiveOperationException {
        Field field = node.getClass().getDeclaredField(name);
        field.setAccessible(true);
        field.set(node, value);
    }

    private static Object buildTree(String list, Class<?> type) throws ReflectiveOperationException {
        String[] labels = list.substring(1, list.length() - 1).split(",");
        List<Object> nodes = new ArrayList<>();
        for (int place = 0; place < labels.length; place++) {
            if (labels[place].equals("null")) {
                continue;
            }
            Object node = make(type);
            set(node, "val", Integer.valueOf(labels[place]));
            if (place > 0) {
                set(nodes.get((place - 1) / 2), place % 2 == 1 ? "left" : "right", node);
            }
            nodes.add(node);
        }
        return nodes.get(0);
    }

    /** The error, then the innermost few of the user's own lines. */
    private static String describe(Throwable thrown) {
        boolean isWrapper = thrown instanceof ReflectiveOperationException || thrown instanceof LinkageError;
        Throwable error = isWrapper && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (error instanceof OutOfMemoryError) {
            return "out-of-memory";
        }
        StringBuilder text = new StringBuilder("error " + error);
        Arrays.stream(error.getStackTrace())
                .filter(frame -> "solution.java".equals(frame.getFileName()))
                .limit(4)
                .forEach(frame -> text.append("\n  at ").append(frame));
        return text.toString();
    }

    /** Gives new streams, which the solution may close. Prints that nobody will read go nowhere. */
    private static void resetStreams() {
        OutputStream sink = OutputStream.nullOutputStream();
        if (SHOWS_PRINTS) {
            sink = new FileOutputStream(FileDescriptor.out) {
                @Override
                public void close() {}
            };
        } else if (System.out == System.err && !System.out.checkError()) {
            return;
        }
        PrintStream stream = new PrintStream(sink, true, StandardCharsets.UTF_8);
        stream.print('\u001e');
        System.setOut(stream);
        System.setErr(stream);
    }

    private static void say(String line) {
        String cut = line.substring(0, Math.min(line.length(), 4000));
        try {
            answers.write((cut.replace("\n", "\\n") + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
