package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlAttribute;

/** The bias that a fighter's kind adds to a partner's initial rating of that fighter. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class FighterKindBias extends FieldGroup {
    @XmlAttribute(name = "Towards")
    @FieldSpec(type = ENUM, means = "The kind of fighter.")
    EnumValue<FighterKind> towards;

    @XmlAttribute(name = "Add")
    @FieldSpec(
            type = FLOAT,
            least = -2 * PartnerSocialSettings.STRONGEST,
            most = 2 * PartnerSocialSettings.STRONGEST,
            means = "What is added to the rating: above 0 is dislike.")
    FloatValue add;

    public EnumValue<FighterKind> towards() {
        return towards;
    }

    public FloatValue add() {
        return add;
    }
}
