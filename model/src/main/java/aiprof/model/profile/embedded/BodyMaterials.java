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

/** The material of each body part (CBPM). */
@XmlRootElement(name = "CBPM")
@Layout(bytes = 76)
public final class BodyMaterials extends Profile {
    @XmlElementWrapper(name = "Materials")
    @XmlElement(name = "Link")
    @Spec(type = LINK, refers = "Mtrl", at = 0, capacity = 19, means = "The material of each bone.")
    List<Link> materials;
}
