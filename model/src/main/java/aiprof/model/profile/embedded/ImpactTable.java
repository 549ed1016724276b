package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** The impact effects that a class's animations can name (ONIA). */
@XmlRootElement(name = "ONIA")
@GroupLayout(bytes = 24)
public final class ImpactTable extends Profile {
    @XmlElementWrapper(name = "Impacts")
    @XmlElement(name = "ONIAImpact")
    @FieldSpec(at = 20, count = INT32, means = "The impacts, by the names that animations use.")
    List<NamedImpact> impacts;

    public List<NamedImpact> impacts() {
        return Collections.unmodifiableList(impacts);
    }
}
