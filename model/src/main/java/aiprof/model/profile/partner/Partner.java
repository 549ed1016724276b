package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.OwnProfile;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.EnumValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** An opponent that runs the first of its actions that is possible and scores above 0. */
@XmlRootElement(name = "Partner")
@Layout(reading = Reading.BY_NAME)
public final class Partner extends OwnProfile {
    /** The maximum time for a field or a consideration input. */
    public static final int LONGEST = 100_000;
    /** The maximum distance for a field or a consideration input. */
    public static final int FARTHEST = 10_000;

    @XmlElement(name = "Version")
    @Spec(type = INT32, least = 1, most = VERSION, required = true, means = "The version of the format.")
    IntValue version;

    @XmlElement(name = "Description")
    @Spec(type = STRING, means = "What the partner is like.")
    TextValue description;

    @XmlElement(name = "Class")
    @Spec(
            type = STRING,
            refers = "ONCC",
            means = "The class that gives it its health and moves. Without it, the built-in default.")
    TextValue characterClass;

    @XmlElementWrapper(name = "Weapons")
    @XmlElement(name = "Weapon")
    @Spec(capacity = 16, means = "The guns that it owns. It starts with the best in hand.")
    List<CarriedWeapon> weapons;

    @XmlElement(name = "DefaultGun")
    @Spec(
            type = ENUM,
            byDefault = "Never",
            means = "When it carries the built-in gun, if it is given no other: Never, AgainstGuns or Always.")
    EnumValue<DefaultGun> defaultGun;

    @XmlElement(name = "SpareLoads")
    @Spec(type = INT32, least = 0, most = 1000, byDefault = "5", means = "How many times it can reload.")
    IntValue spareLoads;

    @XmlElementWrapper(name = "Items")
    @XmlElement(name = "Item")
    @Spec(capacity = 16, means = "What else it carries, to drop while fleeing or be looted of.")
    List<CarriedItem> items;

    @XmlElement(name = "Senses")
    @Spec(means = "How it notices others, and how fast it thinks.")
    PartnerSenses senses;

    @XmlElement(name = "Shooting")
    @Spec(means = "How it handles a gun.")
    Shooting shooting;

    @XmlElement(name = "Sniping")
    @Spec(means = "What changes while it snipes.")
    Sniping sniping;

    @XmlElement(name = "Brawling")
    @Spec(means = "How it fights hand to hand.")
    Brawling brawling;

    @XmlElement(name = "Social")
    @Spec(means = "How it rates others, chooses a target and flees.")
    Social social;

    @XmlElementWrapper(name = "Actions")
    @XmlElement(name = "Action")
    @Spec(capacity = 64, required = true, means = "What it can do, in order of priority.")
    List<PartnerAction> actions;

    public TextValue characterClass() {
        return characterClass;
    }

    public List<CarriedWeapon> weapons() {
        return weapons;
    }

    public EnumValue<DefaultGun> defaultGun() {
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

    public Shooting shooting() {
        return shooting;
    }

    public Sniping sniping() {
        return sniping;
    }

    public Brawling brawling() {
        return brawling;
    }

    public Social social() {
        return social;
    }

    public List<PartnerAction> actions() {
        return actions;
    }
}
