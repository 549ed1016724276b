package aiprof.model.profile.spawn;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** What a character carries and drops. */
@GroupLayout(bytes = 24)
public final class Inventory extends FieldGroup {
    @XmlElement(name = "Ammo")
    @FieldSpec(at = 0, means = "Spare clips for ballistic weapons.")
    InventoryAmount ammo;

    @XmlElement(name = "EnergyCell")
    @FieldSpec(at = 4, means = "Spare clips for weapons with UsesCells.")
    InventoryAmount energyCell;

    @XmlElement(name = "Hypo")
    @FieldSpec(at = 8, means = "Healing hypos.")
    InventoryAmount hypo;

    @XmlElement(name = "Shield")
    @FieldSpec(at = 12, means = "The energy shield, which takes weapon hits until it is used up.")
    InventoryAmount shield;

    @XmlElement(name = "Invisibility")
    @FieldSpec(at = 16, means = "The cloak.")
    InventoryAmount invisibility;

    public InventoryAmount ammo() {
        return ammo;
    }

    public InventoryAmount energyCell() {
        return energyCell;
    }

    public InventoryAmount hypo() {
        return hypo;
    }

    public InventoryAmount shield() {
        return shield;
    }

    public InventoryAmount invisibility() {
        return invisibility;
    }
}
