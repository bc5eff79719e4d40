package assay.ir.mlir;

/** A result or a block argument. No two in a module have the same id. */
public record Val(int id, String type) {}
