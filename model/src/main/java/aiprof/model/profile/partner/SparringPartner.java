package aiprof.model.profile.partner;

import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.AiprofFormatProfile;
import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** An opponent that runs the first of its actions that is possible and scores above 0. */
@XmlRootElement(name = "Partner")
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class SparringPartner extends AiprofFormatProfile {
    /** The maximum time for a field or a consideration input. */
    public static final int LONGEST = 100_000;
    /** The maximum distance for a field or a consideration input. */
    public static final int FARTHEST = 10_000;

    @XmlElement(name = "Version")
    @FieldSpec(type = INT32, least = 1, most = VERSION, required = true, means = "The version of the format.")
    IntValue version;

    @XmlElement(name = "Description")
    @FieldSpec(type = STRING, means = "What the partner is like.")
    TextValue description;

    @XmlElement(name = "Role")
    @FieldSpec(
            type = ENUM,
            byDefault = "Partner",
            means = "Player plays the level's IsPlayer character by the player's rules. Partner has a body of its own.")
    EnumValue<PartnerRole> role;

    @XmlElement(name = "Class")
    @FieldSpec(
            type = STRING,
            refers = "ONCC",
            ifMissing = "aiprof refuses to fight with this file.",
            none = {"", "default"},
            means = "The class that gives it its health and moves. Without it, the built-in default.")
    TextValue characterClass;

    @XmlElementWrapper(name = "Weapons")
    @XmlElement(name = "Weapon")
    @FieldSpec(capacity = 16, means = "The guns that it owns. It starts with the best in hand.")
    List<CarriedWeapon> weapons;

    @XmlElement(name = "DefaultGun")
    @FieldSpec(
            type = ENUM,
            byDefault = "Never",
            means = "When it carries the built-in gun, if it is given no other: Never, AgainstGuns or Always.")
    EnumValue<DefaultGunPolicy> defaultGun;

    @XmlElement(name = "SpareLoads")
    @FieldSpec(type = INT32, least = 0, most = 1000, byDefault = "5", means = "How many times it can reload.")
    IntValue spareLoads;

    @XmlElement(name = "HypoHealth")
    @FieldSpec(
            type = INT32,
            unit = PERCENT,
            least = 0,
            most = 200,
            byDefault = "50",
            means = "The health up to which a player takes hypos. Above 100 it seeks overpower.")
    IntValue hypoHealth;

    @XmlElementWrapper(name = "Items")
    @XmlElement(name = "Item")
    @FieldSpec(capacity = 16, means = "What else it carries, to drop while fleeing or be looted of.")
    List<CarriedItem> items;

    @XmlElement(name = "Senses")
    @FieldSpec(means = "How it notices others, and how fast it thinks.")
    PartnerSenses senses;

    @XmlElement(name = "Shooting")
    @FieldSpec(means = "How it handles a gun.")
    PartnerShootingSettings shooting;

    @XmlElement(name = "Sniping")
    @FieldSpec(means = "What changes while it snipes.")
    PartnerSnipingSettings sniping;

    @XmlElement(name = "Brawling")
    @FieldSpec(means = "How it fights hand to hand.")
    PartnerMeleeSettings brawling;

    @XmlElement(name = "Social")
    @FieldSpec(means = "How it rates others, chooses a target and flees.")
    PartnerSocialSettings social;

    @XmlElementWrapper(name = "Actions")
    @XmlElement(name = "Action")
    @FieldSpec(capacity = 64, required = true, means = "What it can do, in order of priority.")
    List<PartnerAction> actions;

    public boolean isPlayer() {
        return role.is(PartnerRole.Player);
    }

    public IntValue hypoHealth() {
        return hypoHealth;
    }

    public TextValue characterClass() {
        return characterClass;
    }

    public List<CarriedWeapon> weapons() {
        return weapons;
    }

    public EnumValue<DefaultGunPolicy> defaultGun() {
        return defaultGun;
    }

    public IntValue spareLoads() {
        return spareLoads;
    }

    public List<CarriedItem> items() {
        return items;
    }

    public PartnerSenses senses() {
        return senses;
    }

    public PartnerShootingSettings shooting() {
        return shooting;
    }

    public PartnerSnipingSettings sniping() {
        return sniping;
    }

    public PartnerMeleeSettings brawling() {
        return brawling;
    }

    public PartnerSocialSettings social() {
        return social;
    }

    public List<PartnerAction> actions() {
        return actions;
    }
}
