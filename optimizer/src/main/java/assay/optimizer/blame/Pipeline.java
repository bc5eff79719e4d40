package assay.optimizer.blame;

import assay.ir.edit.Lists;
import assay.optimizer.toolchain.Toolchain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A pipeline as a flat list of passes, each of which remembers the adaptors around it. */
public record Pipeline(List<Pass> passes) {
    /** An adaptor such as {@code loop-mssa}. Two of one name differ in where they started in the text. */
    public record Adaptor(String text, int position) {}

    /** A pass with its parameters, inside its adaptors from the outermost on. */
    public record Pass(List<Adaptor> adaptors, String text) {}

    /** The pipeline with each level such as {@code O2} spelled out, where the toolchain can say what is in it. */
    public static Pipeline expand(Toolchain toolchain, String passes, List<String> toolArguments) {
        List<Pass> all = new ArrayList<>();
        int positions = passes.length();
        for (Pass pass : parse(passes).passes) {
            String spelled = pass.adaptors.isEmpty() ? Levels.spell(toolchain, pass.text, toolArguments) : null;
            all.addAll(spelled == null ? List.of(pass) : parse(spelled, positions).passes);
            positions += spelled == null ? 0 : spelled.length();
        }
        return new Pipeline(all);
    }

    /** The passes as written, with levels left whole. */
    public static Pipeline parse(String text) {
        return parse(text, 0);
    }

    private static Pipeline parse(String text, int firstPosition) {
        List<Pass> passes = new ArrayList<>();
        List<Adaptor> open = new ArrayList<>();
        int start = 0;
        int angles = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ',';
            angles += c == '<' ? 1 : c == '>' ? -1 : 0;
            if ((angles == 0 || i == text.length()) && "(,)".indexOf(c) >= 0) {
                String word = text.substring(start, i).strip();
                start = i + 1;
                if (c == '(') {
                    open.add(new Adaptor(word, firstPosition + i));
                } else if (!word.isEmpty()) {
                    passes.add(new Pass(List.copyOf(open), word));
                }
                if (c == ')' && !open.isEmpty()) {
                    open.removeLast();
                }
            }
        }
        return new Pipeline(passes);
    }

    public int size() {
        return passes.size();
    }

    /** A pass's name without its parameters, such as {@code simplifycfg}. */
    public String name(int index) {
        return passes.get(index).text.replaceFirst("^default<(.*)>", "$1").replaceFirst("<.*", "");
    }

    public Pipeline slice(int from, int to) {
        return new Pipeline(passes.subList(from, to));
    }

    /** In the syntax of {@code -passes}. */
    public String text() {
        StringBuilder text = new StringBuilder();
        List<Adaptor> open = List.of();
        for (Pass pass : passes) {
            int shared = 0;
            while (shared < Math.min(open.size(), pass.adaptors.size())
                    && open.get(shared).equals(pass.adaptors.get(shared))) {
                shared++;
            }
            text.repeat(')', open.size() - shared).append(text.isEmpty() ? "" : ",");
            open = pass.adaptors;
            open.subList(shared, open.size())
                    .forEach(adaptor -> text.append(adaptor.text).append('('));
            text.append(pass.text);
        }
        return text.repeat(')', open.size()).toString();
    }

    /** Shorter ways to write it, shortest first. They may not mean the same, so try each. */
    public List<String> shorterSpellings() {
        List<String> names = IntStream.range(0, size()).mapToObj(this::name).toList();
        return Stream.of(String.join(",", names), String.join(",", Lists.map(passes, Pass::text)))
                .filter(spelling -> !spelling.equals(text()))
                .distinct()
                .toList();
    }
}
