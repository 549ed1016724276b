package aiprof.model.field;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a group of fields is stored and read. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GroupLayout {
    /** The binary size, without the items of any list. */
    int bytes() default 0;

    ChildMatching reading() default ChildMatching.BY_POSITION;
}
