package assay.semantics.model;

import assay.ir.llvm.Attribute;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a function may do to memory: for each location, a set of {@link #READ} and {@link #WRITE}. */
public record Effects(int arguments, int hidden, int other) {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int BOTH = READ | WRITE;
    public static final Effects NONE = new Effects(0, 0, 0);
    public static final Effects ANY = new Effects(BOTH, BOTH, BOTH);

    /** What all of these function attributes allow, in today's spelling or an older one. */
    public static Effects of(List<Attribute> attributes) {
        Effects effects = ANY;
        for (Attribute attribute : attributes) {
            effects = effects.and(
                    switch (attribute.name()) {
                        case "memory" -> attribute instanceof Attribute.Compound list ? parse(list.arguments()) : ANY;
                        case "readnone" -> NONE;
                        case "readonly" -> new Effects(READ, READ, READ);
                        case "writeonly" -> new Effects(WRITE, WRITE, WRITE);
                        case "argmemonly" -> new Effects(BOTH, 0, 0);
                        case "inaccessiblememonly" -> new Effects(0, BOTH, 0);
                        case "inaccessiblemem_or_argmemonly" -> new Effects(BOTH, BOTH, 0);
                        default -> ANY;
                    });
        }
        return effects;
    }

    /** What a parameter's attributes allow through it. */
    public static int through(List<Attribute> parameter) {
        return of(parameter).arguments;
    }

    public Effects and(Effects limit) {
        return new Effects(arguments & limit.arguments, hidden & limit.hidden, other & limit.other);
    }

    public boolean isReadOnly() {
        return ((arguments | hidden | other) & WRITE) == 0;
    }

    /** Whether nothing is written but through the arguments. */
    public boolean isFunctional() {
        return ((hidden | other) & WRITE) == 0;
    }

    /** {@code errno} and a target's own locations count as hidden: no load or store of a program is taken to be one. */
    private static Effects parse(String text) {
        int usual = 0;
        Map<String, Integer> locations = new HashMap<>();
        for (String part : text.split(",")) {
            String[] words = part.split(":");
            String access = words[words.length - 1];
            int allowed = (access.contains("read") ? READ : 0) | (access.contains("write") ? WRITE : 0);
            if (words.length == 1) {
                usual = allowed;
            } else {
                locations.put(words[0].strip(), allowed);
            }
        }
        int hidden = locations.getOrDefault("inaccessiblemem", usual) | locations.getOrDefault("errnomem", 0);
        return new Effects(locations.getOrDefault("argmem", usual), hidden, usual);
    }
}
