package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A mesh's normals (VCRA). */
@XmlRootElement(name = "VCRA")
@Layout(bytes = 24)
public final class MeshNormals extends Profile {
    @XmlElementWrapper(name = "Normals")
    @XmlElement(name = "Vector3")
    @Spec(type = VEC3, at = 20, count = INT32, means = "The normals.")
    List<VectorValue> normals;
}
