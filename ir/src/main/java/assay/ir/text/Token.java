package assay.ir.text;

/** The kinds of token. */
enum Token {
    END,
    /** One character of punctuation. */
    SIGN,
    WORD,
    /** A name and a colon: a block's label, or a field of a metadata node. */
    LABEL,
    LOCAL,
    GLOBAL,
    COMDAT,
    METADATA_NAME,
    METADATA_ID,
    ATTRIBUTE_GROUP,
    DEBUG_RECORD,
    STRING,
    INTEGER,
    FLOAT
}
