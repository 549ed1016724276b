package aiprof.model.profile.embedded;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A mesh's vertices (PNTA). */
@XmlRootElement(name = "PNTA")
@GroupLayout(bytes = 56)
public final class MeshPoints extends Profile {
    @XmlElement(name = "BoundingBox")
    @FieldSpec(at = 12, means = "The box around the vertices.")
    BoundingBox boundingBox;

    @XmlElement(name = "BoundingSphere")
    @FieldSpec(at = 36, means = "The sphere around the vertices.")
    BoundingSphere boundingSphere;

    @XmlElementWrapper(name = "Positions")
    @XmlElement(name = "Vector3")
    @FieldSpec(type = VEC3, at = 52, count = INT32, unit = DISTANCE, means = "The vertices.")
    List<VectorValue> positions;

    /** The box around a mesh. */
    @GroupLayout(bytes = 24)
    static final class BoundingBox extends FieldGroup {
        @XmlElement(name = "Min")
        @FieldSpec(type = VEC3, at = 0, unit = DISTANCE, means = "The lowest corner.")
        VectorValue min;

        @XmlElement(name = "Max")
        @FieldSpec(type = VEC3, at = 12, unit = DISTANCE, means = "The highest corner.")
        VectorValue max;
    }

    /** The sphere around a mesh. */
    @GroupLayout(bytes = 16)
    static final class BoundingSphere extends FieldGroup {
        @XmlElement(name = "Center")
        @FieldSpec(type = VEC3, at = 0, unit = DISTANCE, means = "The centre.")
        VectorValue center;

        @XmlElement(name = "Radius")
        @FieldSpec(type = FLOAT, at = 12, unit = DISTANCE, means = "The radius.")
        FloatValue radius;
    }
}
