package aiprof.model.profile.spawn;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import jakarta.xml.bind.annotation.XmlElement;

/** What a character carries and drops. */
@Layout(bytes = 24)
public final class Inventory extends Part {
    @XmlElement(name = "Ammo")
    @Spec(at = 0, means = "Spare clips for ballistic weapons.")
    Stock ammo;

    @XmlElement(name = "EnergyCell")
    @Spec(at = 4, means = "Spare clips for weapons with UsesCells.")
    Stock energyCell;

    @XmlElement(name = "Hypo")
    @Spec(at = 8, means = "Healing hypos.")
    Stock hypo;

    @XmlElement(name = "Shield")
    @Spec(at = 12, means = "The energy shield, which takes weapon hits until it is used up.")
    Stock shield;

    @XmlElement(name = "Invisibility")
    @Spec(at = 16, means = "The cloak.")
    Stock invisibility;

    public Stock ammo() {
        return ammo;
    }

    public Stock energyCell() {
        return energyCell;
    }

    public Stock hypo() {
        return hypo;
    }

    public Stock shield() {
        return shield;
    }

    public Stock invisibility() {
        return invisibility;
    }
}
