package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.COLOR;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A flag (FLAG): a numbered position and heading, which patrols and scripts send characters to. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 136)
public final class LevelFlag extends Profile {
    @XmlElement(name = "Color")
    @FieldSpec(type = COLOR, at = 0, means = "Its colour in the level editor.")
    VectorValue color;

    @XmlElement(name = "Prefix")
    @FieldSpec(
            type = INT16,
            at = 4,
            means = "Two letters for the level editor, packed into a number. They are no part of the id.")
    IntValue prefix;

    @XmlElement(name = "FlagId")
    @FieldSpec(type = INT16, at = 6, means = "The id that patrols and scripts name.")
    IntValue flagId;

    @XmlElement(name = "Notes")
    @FieldSpec(type = STRING, bytes = 128, at = 8, means = "A remark for the level editor.")
    TextValue notes;
}
