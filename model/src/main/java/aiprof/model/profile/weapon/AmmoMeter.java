package aiprof.model.profile.weapon;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The player's ammunition display. */
@GroupLayout(bytes = 12)
public final class AmmoMeter extends FieldGroup {
    @XmlElement(name = "Icon")
    @FieldSpec(type = LINK, refers = "TXMP", at = 0, means = "The weapon's picture.")
    LinkValue icon;

    @XmlElement(name = "Empty")
    @FieldSpec(type = LINK, refers = "TXMP", at = 4, means = "The empty meter.")
    LinkValue empty;

    @XmlElement(name = "Fill")
    @FieldSpec(type = LINK, refers = "TXMP", at = 8, means = "The full meter.")
    LinkValue fill;
}
