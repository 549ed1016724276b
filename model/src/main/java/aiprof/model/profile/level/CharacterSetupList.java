package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.spawn.CharacterEventFunctions;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A level's character setups (AISA): more characters, which scripts create by their script ids. */
@XmlRootElement(name = "AISA")
@GroupLayout(bytes = 24)
public final class CharacterSetupList extends Profile {
    @XmlElementWrapper(name = "Characters")
    @XmlElement(name = "AISACharacter")
    @FieldSpec(at = 22, count = UINT16, means = "The setups.")
    List<CharacterSetup> characters;

    public List<CharacterSetup> characters() {
        return Collections.unmodifiableList(characters);
    }

    /** The switches of a setup. */
    enum SetupFlag implements CodedEnum.Bits {
        None,
        AI,
        AutoFreeze,
        Neutral,
        TurnGuard
    }

    /** One character that a script can create. */
    @GroupLayout(bytes = 352)
    public static final class CharacterSetup extends FieldGroup {
        @XmlElement(name = "Name")
        @FieldSpec(type = STRING, bytes = 32, at = 0, means = "The name that scripts use.")
        TextValue name;

        @XmlElement(name = "ScriptId")
        @FieldSpec(type = INT16, at = 32, means = "The number that chr_create and other commands take.")
        IntValue scriptId;

        @XmlElement(name = "FlagId")
        @FieldSpec(
                type = INT16,
                at = 34,
                refers = "FLAG",
                ifMissing = "The character has no place to appear at.",
                means = "The flag at which the character appears.")
        IntValue flagId;

        @XmlElement(name = "Flags")
        @FieldSpec(type = FLAGS, bytes = 2, at = 36, means = "Switches such as AI.")
        FlagsValue<SetupFlag> flags;

        @XmlElement(name = "Team")
        @FieldSpec(type = ENUM, bytes = 2, at = 38, means = "The side that the character is on.")
        EnumValue<Team> team;

        @XmlElement(name = "Class")
        @FieldSpec(
                type = LINK,
                at = 40,
                refers = "ONCC",
                ifMissing = "The character cannot be created as it was meant.",
                means = "The character class.")
        LinkValue characterClass;

        @XmlElement(name = "Scripts")
        @FieldSpec(at = 80, means = "The level script functions that events call.")
        CharacterEventFunctions scripts;

        @XmlElement(name = "WeaponClass")
        @FieldSpec(
                type = LINK,
                at = 336,
                refers = "ONWC",
                ifMissing = "The character cannot be given it.",
                means = "The weapon; empty is none.")
        LinkValue weaponClass;

        @XmlElement(name = "Ammo")
        @FieldSpec(type = INT16, at = 340, means = "The ammunition that it carries.")
        IntValue ammo;

        public TextValue name() {
            return name;
        }

        public IntValue scriptId() {
            return scriptId;
        }
    }
}
