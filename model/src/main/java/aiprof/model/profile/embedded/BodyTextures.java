package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A body's textures (TRMA). */
@XmlRootElement(name = "TRMA")
@Layout(bytes = 24)
public final class BodyTextures extends Profile {
    @XmlElementWrapper(name = "Textures")
    @XmlElement(name = "Link")
    @Spec(type = LINK, refers = "TXMP", at = 22, count = UINT16, means = "The texture of each bone.")
    List<Link> textures;
}
