package aiprof.model.profile.weapon;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;

/** The player's ammunition display. */
@Layout(bytes = 12)
public final class AmmoMeter extends Part {
    @XmlElement(name = "Icon")
    @Spec(type = LINK, refers = "TXMP", at = 0, means = "The weapon's picture.")
    Link icon;

    @XmlElement(name = "Empty")
    @Spec(type = LINK, refers = "TXMP", at = 4, means = "The empty meter.")
    Link empty;

    @XmlElement(name = "Fill")
    @Spec(type = LINK, refers = "TXMP", at = 8, means = "The full meter.")
    Link fill;
}
