package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A mesh's normals (VCRA). */
@XmlRootElement(name = "VCRA")
@GroupLayout(bytes = 24)
public final class MeshNormals extends Profile {
    @XmlElementWrapper(name = "Normals")
    @XmlElement(name = "Vector3")
    @FieldSpec(type = VEC3, at = 20, count = INT32, means = "The normals.")
    List<VectorValue> normals;
}
