package aiprof.model.field;

import jakarta.xml.bind.annotation.XmlTransient;

/** The root of an instance, or the body of an object in a collection. */
@XmlTransient
public abstract class Profile extends FieldGroup {
    /** The name modders use: an object's {@code Name}, or else the resource name without its tag. */
    public String displayName() {
        return node().field().tag().equals(Field.OBJECT_BODY)
                ? node().objectName()
                : node().resource().replaceFirst("^(BINA)?.{4}", "");
    }
}
