package aiprof.model.profile.spawn;

import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FieldValue;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.Team;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Optional;

/** A character placed in a level (CHAR): a class, a weapon and two profiles, put together. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 508)
public final class CharacterSpawn extends Profile {
    @XmlElement(name = "Flags")
    @FieldSpec(type = FLAGS, bytes = 4, at = 0, means = "Switches such as IsPlayer, NonCombatant and InfiniteAmmo.")
    FlagsValue<SpawnFlag> flags;

    @XmlElement(name = "Class")
    @FieldSpec(
            type = STRING,
            bytes = 64,
            at = 4,
            refers = "ONCC",
            ifMissing = "The game uses the first class that it loaded instead.",
            means = "The character class, without a tag. If it is missing, the game uses the first one that it loaded.")
    TextValue characterClass;

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 32, at = 68, means = "The name that scripts use.")
    TextValue name;

    @XmlElement(name = "Weapon")
    @FieldSpec(
            type = STRING,
            bytes = 64,
            at = 100,
            refers = "ONWC",
            ifMissing = "The character starts unarmed.",
            none = {"", "none"},
            means = "The weapon, without a tag. Empty or none is unarmed.")
    TextValue weapon;

    @XmlElement(name = "Scripts")
    @FieldSpec(at = 164, means = "The level script functions that events call.")
    CharacterEventFunctions scripts;

    @XmlElement(name = "AdditionalHealth")
    @FieldSpec(type = INT32, at = 420, unit = HIT_POINTS, means = "Added to the class's Health.")
    IntValue additionalHealth;

    @XmlElement(name = "Job")
    @FieldSpec(at = 424, means = "What the AI does when it is left alone.")
    JobSettings job;

    @XmlElement(name = "Behaviors")
    @FieldSpec(at = 430, means = "The profiles that the AI fights by.")
    BehaviorProfileIds profileIds;

    @XmlElement(name = "Inventory")
    @FieldSpec(at = 436, means = "What the character carries and drops.")
    Inventory inventory;

    @XmlElement(name = "Team")
    @FieldSpec(
            type = ENUM,
            bytes = 4,
            at = 460,
            means =
                    "The side that the character is on. A team that is neither friend nor enemy becomes an enemy by attacking, and blows do not land on friends.")
    EnumValue<Team> team;

    @XmlElement(name = "AmmoPercentage")
    @FieldSpec(type = INT32, at = 464, unit = PERCENT, means = "How full the weapon is at the start.")
    IntValue ammoPercentage;

    @XmlElement(name = "Alert")
    @FieldSpec(at = 468, means = "The alert levels that change what the AI does.")
    AlertSettings alert;

    @XmlElement(name = "AlarmGroups")
    @FieldSpec(type = INT32, at = 484, means = "A bit for each of the alarm groups 0 to 31 that the AI answers.")
    IntValue alarmGroups;

    @XmlElement(name = "Pursuit")
    @FieldSpec(at = 488, means = "What the AI does about a contact that it cannot see.")
    PursuitSettings pursuit;

    public FlagsValue<SpawnFlag> flags() {
        return flags;
    }

    public TextValue characterClass() {
        return characterClass;
    }

    public TextValue name() {
        return name;
    }

    public TextValue weapon() {
        return weapon;
    }

    public CharacterEventFunctions scripts() {
        return scripts;
    }

    public IntValue additionalHealth() {
        return additionalHealth;
    }

    public JobSettings job() {
        return job;
    }

    public BehaviorProfileIds profileIds() {
        return profileIds;
    }

    public Inventory inventory() {
        return inventory;
    }

    public EnumValue<Team> team() {
        return team;
    }

    public IntValue ammoPercentage() {
        return ammoPercentage;
    }

    public AlertSettings alert() {
        return alert;
    }

    public IntValue alarmGroups() {
        return alarmGroups;
    }

    public PursuitSettings pursuit() {
        return pursuit;
    }

    public boolean isPlayer() {
        return flags.has(SpawnFlag.IsPlayer);
    }

    /** Empty where the character is unarmed, or its weapon is unknown. */
    public Optional<String> weaponName() {
        return weapon.given().filter(given -> !given.equals("none"));
    }

    public VectorValue position() {
        return (VectorValue) FieldValue.of(node().root().child("Header").child("Position"));
    }
}
