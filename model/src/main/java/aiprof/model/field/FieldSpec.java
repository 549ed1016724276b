package aiprof.model.field;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A field's metadata. On a list, the type, unit and link describe the items. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface FieldSpec {
    /** What a field refers to if it names a script function. */
    String FUNCTION = "function";

    /** A sentence that describes the field's actual effect in the game. */
    String means();

    ScalarType type() default ScalarType.NONE;

    /** The binary offset from the start of the enclosing group, or -1 where the layout is not fixed. */
    int at() default -1;

    /** The stored size of a string, enum or flag set. */
    int bytes() default 0;

    /** The length of a fixed array. */
    int capacity() default 0;

    /** The type of the count stored before a list. */
    ScalarType count() default ScalarType.NONE;

    /** Whether a list's items are stored after all other fields of its object. Only its count is then at the offset. */
    boolean atEnd() default false;

    /** The sibling that says how many items of a fixed array are in use. */
    String inUse() default "";

    MeasureUnit unit() default MeasureUnit.NONE;

    /** The tag of the kind of resource or profile that the value names. */
    String refers() default "";

    /** What the game does if the target does not exist. A {@code %s} stands for the profile that holds the field. */
    String ifMissing() default "";

    Harm harm() default Harm.ERROR;

    /** The values of a reference that name nothing, on purpose. An empty link always does. */
    String[] none() default {};

    /** The real tag, where JAXB needs another name to tell two siblings apart. */
    String tag() default "";

    /** Spellings of the tag found on the wiki or in old exports. */
    String[] aliases() default {};

    boolean optional() default false;

    /** Whether a file must have the field, although its group is read by name. */
    boolean required() default false;

    /** The value that an absent field has, as an export would write it. */
    String byDefault() default "";

    /** In aiprof's own formats, the lowest number allowed. */
    double least() default Double.NEGATIVE_INFINITY;

    /** In aiprof's own formats, the highest number allowed. */
    double most() default Double.POSITIVE_INFINITY;

    /** Whether the game never reads the field. */
    boolean dead() default false;

    /** Whether OniSplit takes names in any letter case and with any white space between them. */
    boolean lenient() default false;

    /** Declares a list's items without a class for each: for bulk rows and tables of alternatives. */
    Class<? extends ListItemTypes> items() default ListItemTypes.class;

    /** How bad it is if a reference's target does not exist. */
    enum Harm {
        CRASH,
        ERROR,
        WARNING
    }
}
