package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.EvadeType;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A roll, slide or jump that avoids an attack. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class EvadeMove extends TechniqueMove {
    @XmlAttribute(name = "Type")
    @FieldSpec(type = ENUM, bytes = 3, lenient = true, means = "Which evasive move it is.")
    EnumValue<EvadeType> type;

    @Override
    public EnumValue<EvadeType> type() {
        return type;
    }
}
