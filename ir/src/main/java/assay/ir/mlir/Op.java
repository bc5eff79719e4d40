package assay.ir.mlir;

import assay.ir.text.Escapes;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An operation. The maps keep their order, and a unit attribute has an empty value.
 *
 * @param properties under the empty key, if they are written as something other than a dictionary
 */
public record Op(
        String name,
        List<Val> results,
        List<Val> operands,
        List<String> successors,
        Map<String, String> properties,
        List<Region> regions,
        Map<String, String> attributes) {
    /** With properties given as names and values in turn. */
    public static Op of(String name, List<Val> results, List<Val> operands, String... properties) {
        Map<String, String> named = new LinkedHashMap<>();
        for (int i = 0; i < properties.length; i += 2) {
            named.put(properties[i], properties[i + 1]);
        }
        return new Op(name, results, operands, List.of(), named, List.of(), Map.of());
    }

    /** A property, or else an attribute, as older releases have them; empty if there is neither. */
    public String get(String key) {
        return properties.getOrDefault(key, attributes.getOrDefault(key, ""));
    }

    public boolean has(String key) {
        return properties.containsKey(key) || attributes.containsKey(key);
    }

    /** The name of the symbol that it defines, without quotes; empty if it defines none. */
    public String symbol() {
        return Escapes.unescape(get("sym_name").replace("\"", ""));
    }

    /** The symbol that it calls, likewise. */
    public String callee() {
        String callee = get("callee");
        return Escapes.unescape(callee.substring(callee.startsWith("@") ? 1 : 0).replace("\"", ""));
    }

    /** The numbers in a property, such as those of {@code array<i32: 1, 2>} or {@code dense<[3, 5]> : vector<2xi8>}. */
    public List<BigInteger> numbers(String key) {
        String text = get(key).replaceFirst("^array<\\w+", "")
                .replaceFirst(" : .*", "")
                .replace("true", "1")
                .replace("false", "0");
        return Stream.of(text.split("[^-\\d]+"))
                .filter(digits -> digits.matches("-?\\d+"))
                .map(BigInteger::new)
                .toList();
    }

    /** This and every operation inside it, each before what it holds. */
    public void walk(Consumer<Op> visit) {
        visit.accept(this);
        for (Region region : regions) {
            for (MlirBlock block : region.blocks()) {
                block.operations().forEach(inner -> inner.walk(visit));
            }
        }
    }

    public Op withResults(List<Val> changed) {
        return new Op(name, changed, operands, successors, properties, regions, attributes);
    }

    public Op withOperands(List<Val> changed) {
        return new Op(name, results, changed, successors, properties, regions, attributes);
    }

    public Op withSuccessors(List<String> changed) {
        return new Op(name, results, operands, changed, properties, regions, attributes);
    }

    public Op withRegions(List<Region> changed) {
        return new Op(name, results, operands, successors, properties, changed, attributes);
    }

    public Op withProperties(Map<String, String> changed) {
        return new Op(name, results, operands, successors, changed, regions, attributes);
    }

    public Op withProperty(String key, String value) {
        Map<String, String> changed = new LinkedHashMap<>(properties);
        changed.put(key, value);
        return withProperties(changed);
    }

    public Op withAttributes(Map<String, String> changed) {
        return new Op(name, results, operands, successors, properties, regions, changed);
    }
}
