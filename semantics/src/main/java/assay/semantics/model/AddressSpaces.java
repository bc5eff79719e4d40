package assay.semantics.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A target's address spaces: which objects a pointer of each can reach. An object lives in one space, its home. Of a
 * space that is not described, only that it reaches its own objects is known.
 */
public record AddressSpaces(Map<Integer, Space> spaces) {
    public static final AddressSpaces UNKNOWN = new AddressSpaces(Map.of());

    private static final AddressSpaces AMDGPU = parse("""
            space 0 reaches 1 3 4 5 null 0
            space 1 reaches 1 4 null 0 addresses 0
            space 2 reaches 2 null -1
            space 3 reaches 3 null -1
            space 4 reaches 1 4 null 0 addresses 0
            space 5 reaches 5 null -1
            space 6 reaches 1 4 null 0
            """);
    private static final AddressSpaces NVPTX = parse("""
            space 0 reaches 1 3 4 5 7 101
            space 1 reaches 1
            space 3 reaches 3
            space 4 reaches 4
            space 5 reaches 5
            space 7 reaches 3 7
            space 101 reaches 101
            """);
    private static final int MOST_SPACES = 1 << 24;

    /**
     * One space.
     *
     * @param homes the spaces whose objects it reaches
     * @param nullValue what a cast turns the null of another space into, if that is known
     * @param addresses the space that gives each object the same address as this one does; often itself
     */
    public record Space(List<Integer> homes, @Nullable Long nullValue, int addresses) {}

    public static AddressSpaces forTriple(@Nullable String triple) {
        if (triple != null && triple.startsWith("amdgcn")) {
            return AMDGPU;
        }
        return triple != null && triple.startsWith("nvptx") ? NVPTX : UNKNOWN;
    }

    /**
     * Reads lines of the form {@code space N reaches N... [null N] [addresses N]}. A {@code #} starts a comment.
     *
     * @throws IllegalArgumentException with a message that starts with the line and column
     */
    public static AddressSpaces parse(String text) {
        Map<Integer, Space> spaces = new HashMap<>();
        List<String> lines = text.replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Words words = new Words(lines.get(i).replaceFirst("#.*", ""), i + 1);
            if (words.current.isEmpty()) {
                continue;
            }
            words.require(words.accept("space"), "expected 'space'");
            words.require(!words.atNumber() || !spaces.containsKey(words.peekSpace()), "this space is described twice");
            int number = words.space();
            words.require(words.accept("reaches"), "expected 'reaches'");
            List<Integer> homes = new ArrayList<>(List.of(words.space()));
            while (words.atNumber()) {
                homes.add(words.space());
            }
            Long nullValue = words.accept("null") ? words.number() : null;
            int addresses = words.accept("addresses") ? words.space() : number;
            words.require(words.current.isEmpty(), "expected 'null', then 'addresses', or the end of the line");
            spaces.put(number, new Space(List.copyOf(homes), nullValue, addresses));
        }
        return new AddressSpaces(Map.copyOf(spaces));
    }

    public @Nullable Space get(int space) {
        return spaces.get(space);
    }

    /** The words of one line. */
    private static final class Words {
        private final Matcher matcher;
        private final int line;
        private String current = "";
        private int column;

        Words(String text, int line) {
            this.matcher = Pattern.compile("\\S+|$").matcher(text);
            this.line = line;
            advance();
        }

        private void advance() {
            if (matcher.find()) {
                current = matcher.group();
                column = matcher.start() + 1;
            }
        }

        boolean accept(String word) {
            boolean found = current.equals(word);
            if (found) {
                advance();
            }
            return found;
        }

        boolean atNumber() {
            return current.matches("-?[0-9]{1,18}");
        }

        long number() {
            require(atNumber(), "expected a number");
            long number = Long.parseLong(current);
            advance();
            return number;
        }

        int peekSpace() {
            long number = atNumber() ? Long.parseLong(current) : -1;
            require(number >= 0 && number < MOST_SPACES, "expected the number of an address space");
            return (int) number;
        }

        int space() {
            int space = peekSpace();
            advance();
            return space;
        }

        void require(boolean condition, String message) {
            if (!condition) {
                throw new IllegalArgumentException(line + ":" + column + ": " + message);
            }
        }
    }
}
