package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A mesh's vertices (PNTA). */
@XmlRootElement(name = "PNTA")
@Layout(bytes = 56)
public final class MeshPoints extends Profile {
    @XmlElement(name = "BoundingBox")
    @Spec(at = 12, means = "The box around the vertices.")
    BoundingBox boundingBox;

    @XmlElement(name = "BoundingSphere")
    @Spec(at = 36, means = "The sphere around the vertices.")
    BoundingSphere boundingSphere;

    @XmlElementWrapper(name = "Positions")
    @XmlElement(name = "Vector3")
    @Spec(type = VEC3, at = 52, count = INT32, unit = DISTANCE, means = "The vertices.")
    List<VectorValue> positions;
}
