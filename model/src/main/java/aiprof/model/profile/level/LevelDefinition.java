package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A level's root resource (ONLV). aiprof reads nothing of it but its name. */
@XmlRootElement(name = "ONLV")
@GroupLayout(bytes = 64)
public final class LevelDefinition extends Profile {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 64, at = 0, means = "The folder under IGMD that holds the level's scripts.")
    TextValue name;

    public TextValue name() {
        return name;
    }
}
