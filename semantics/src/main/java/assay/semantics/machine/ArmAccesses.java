package assay.semantics.machine;

import assay.ir.edit.Lists;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The AArch64 loads and stores of one or two integer registers. */
final class ArmAccesses {
    private static final Pattern NAME = Pattern.compile("(ld|st)(u?r|p)(s?)([bhw]?)");
    private static final Pattern ADDRESS = Pattern.compile("\\[(.*)\\](!?)");
    private static final String TABLE_ENTRY = ":got_lo12:";
    private static final String LOWER_PART = ":lo12:";

    private ArmAccesses() {}

    static void execute(ArmOperands o) {
        Statement s = o.statement();
        Matcher name = NAME.matcher(s.mnemonic());
        int count = s.mnemonic().startsWith("p", 2) ? 2 : 1;
        Matcher written = ADDRESS.matcher(s.operand(count));
        if (!name.matches() || !written.matches()) {
            throw s.noModel();
        }
        int bytes = name.group(4).isEmpty() ? o.width() / Byte.SIZE : 1 << "bhw".indexOf(name.group(4));
        List<String> parts = Lists.map(List.of(written.group(1).split(",")), String::strip);
        if (s.mnemonic().equals("ldr")
                && parts.size() == 2
                && parts.get(1).startsWith(TABLE_ENTRY)
                && o.width() == Cpu.WIDTH) {
            // The global offset table holds the symbol's address.
            String symbol = parts.get(1).substring(TABLE_ENTRY.length());
            Word page = o.word(parts.getFirst());
            o.write(
                    s.operand(0),
                    o.cpu()
                            .complete(
                                    page.equals(o.cpu().page(":got:" + symbol))
                                            ? o.cpu().page(symbol)
                                            : Word.of(page.offset()),
                                    symbol));
            return;
        }
        Word address = address(o, parts);
        List<Word> stored = IntStream.range(0, name.group(1).equals("st") ? count : 0)
                .mapToObj(o::word)
                .toList();
        if (!written.group(2).isEmpty()) {
            o.write(parts.getFirst(), address);
        }
        for (int i = 0; i < count; i++) {
            Word at = address.plus(o.cpu().constant((long) i * bytes));
            if (stored.isEmpty()) {
                o.write(s.operand(i), o.cpu().load(at, bytes, !name.group(3).isEmpty()));
            } else {
                o.cpu().store(at, bytes, stored.get(i));
            }
        }
        if (s.size() > count + 1) {
            o.write(parts.getFirst(), address.plus(o.word(count + 1)));
        }
    }

    private static Word address(ArmOperands o, List<String> parts) {
        Word base = o.word(parts.getFirst());
        if (parts.size() == 1) {
            return base;
        } else if (parts.get(1).startsWith(LOWER_PART)) {
            return o.cpu().complete(base, parts.get(1).substring(LOWER_PART.length()));
        }
        Word index = o.word(parts.get(1));
        return parts.size() == 2 ? base.plus(index) : base.plus(o.modify(index.number(), parts.get(2)));
    }
}
