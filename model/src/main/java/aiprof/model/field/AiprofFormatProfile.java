package aiprof.model.field;

import jakarta.xml.bind.annotation.XmlTransient;

/** The root of a file in one of aiprof's own formats. Its name is the file name. */
@XmlTransient
public abstract class AiprofFormatProfile extends Profile {
    /** The newest version of these formats. Every older one stays readable. */
    public static final int VERSION = 1;

    @Override
    public String displayName() {
        String resource = node().resource();
        return resource.substring(resource.indexOf(':') + 1);
    }
}
