package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** Indices into a mesh's other parts (IDXA). */
@XmlRootElement(name = "IDXA")
@GroupLayout(bytes = 24)
public final class MeshIndices extends Profile {
    @XmlElementWrapper(name = "Indices")
    @XmlElement(name = "Int32")
    @FieldSpec(type = INT32, at = 20, count = INT32, means = "The indices.")
    List<IntValue> indices;
}
