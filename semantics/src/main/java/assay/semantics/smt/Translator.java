package assay.semantics.smt;

import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.Model;

/** Turns terms into one of JavaSMT's formulas, and its models back into values. */
interface Translator {
    /** The formula of the last of these terms, which come operands first. */
    BooleanFormula translate(List<Term> order);

    Map<Point.Cell, BigInteger> read(Model model);
}
