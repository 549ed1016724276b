package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.ThrowType;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A throw or disarm. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class ThrowMove extends TechniqueMove {
    @XmlAttribute(name = "Type")
    @FieldSpec(type = ENUM, bytes = 3, lenient = true, means = "Which throw it is.")
    EnumValue<ThrowType> type;

    @Override
    public EnumValue<ThrowType> type() {
        return type;
    }
}
