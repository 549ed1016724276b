package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A body's meshes (TRBS). */
@XmlRootElement(name = "TRBS")
@Layout(bytes = 20)
public final class BodySet extends Profile {
    @XmlElementWrapper(name = "Elements")
    @XmlElement(name = "Link")
    @Spec(type = LINK, refers = "TRCM", at = 0, capacity = 5, means = "The body at each level of detail.")
    List<Link> elements;
}
