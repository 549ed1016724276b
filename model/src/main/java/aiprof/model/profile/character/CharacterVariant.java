package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A variant (ONCV): a family of classes that the game may swap for each other. */
@XmlRootElement(name = "ONCV")
@GroupLayout(bytes = 68)
public final class CharacterVariant extends Profile {
    @XmlElement(name = "ParentVariant")
    @FieldSpec(
            type = LINK,
            refers = "ONCV",
            ifMissing = "The variant only loses the animation sounds that it would inherit.",
            harm = FieldSpec.Harm.WARNING,
            at = 0,
            means = "The wider family.")
    LinkValue parentVariant;

    @XmlElement(name = "CharacterClass")
    @FieldSpec(type = STRING, bytes = 32, at = 4, means = "The name of the variant, without a tag.")
    TextValue characterClass;

    @XmlElement(name = "CharacterClassHard")
    @FieldSpec(type = STRING, bytes = 32, at = 36, means = "The variant that replaces it on Hard, without a tag.")
    TextValue characterClassHard;

    public LinkValue parentVariant() {
        return parentVariant;
    }

    public TextValue characterClass() {
        return characterClass;
    }

    public TextValue characterClassHard() {
        return characterClassHard;
    }
}
