package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A body's meshes (TRBS). */
@XmlRootElement(name = "TRBS")
@GroupLayout(bytes = 20)
public final class BodySet extends Profile {
    @XmlElementWrapper(name = "Elements")
    @XmlElement(name = "Link")
    @FieldSpec(type = LINK, refers = "TRCM", at = 0, capacity = 5, means = "The body at each level of detail.")
    List<LinkValue> elements;
}
