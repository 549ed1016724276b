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

/** The material of each body part (CBPM). */
@XmlRootElement(name = "CBPM")
@GroupLayout(bytes = 76)
public final class BodyPartMaterials extends Profile {
    @XmlElementWrapper(name = "Materials")
    @XmlElement(name = "Link")
    @FieldSpec(type = LINK, refers = "Mtrl", at = 0, capacity = 19, means = "The material of each bone.")
    List<LinkValue> materials;
}
