package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A mesh's texture coordinates (TXCA). */
@XmlRootElement(name = "TXCA")
@GroupLayout(bytes = 24)
public final class MeshTextureCoordinates extends Profile {
    @XmlElementWrapper(name = "TexCoords")
    @XmlElement(name = "Vector2")
    @FieldSpec(type = VEC2, at = 20, count = INT32, means = "The coordinates of each vertex.")
    List<VectorValue> texCoords;
}
