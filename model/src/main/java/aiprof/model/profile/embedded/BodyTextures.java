package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A body's textures (TRMA). */
@XmlRootElement(name = "TRMA")
@GroupLayout(bytes = 24)
public final class BodyTextures extends Profile {
    @XmlElementWrapper(name = "Textures")
    @XmlElement(name = "Link")
    @FieldSpec(type = LINK, refers = "TXMP", at = 22, count = UINT16, means = "The texture of each bone.")
    List<LinkValue> textures;
}
