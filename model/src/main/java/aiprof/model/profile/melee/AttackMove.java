package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.AttackType;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A punch or kick. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class AttackMove extends TechniqueMove {
    @XmlAttribute(name = "Type")
    @FieldSpec(type = ENUM, bytes = 3, lenient = true, means = "Which attack it is.")
    EnumValue<AttackType> type;

    @Override
    public EnumValue<AttackType> type() {
        return type;
    }
}
