package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A variant (ONCV): a family of classes that the game may swap for each other. */
@XmlRootElement(name = "ONCV")
@Layout(bytes = 68)
public final class CharacterVariant extends Profile {
    @XmlElement(name = "ParentVariant")
    @Spec(type = LINK, refers = "ONCV", at = 0, means = "The wider family.")
    Link parentVariant;

    @XmlElement(name = "CharacterClass")
    @Spec(type = STRING, bytes = 32, at = 4, means = "The name of the variant, without a tag.")
    TextValue characterClass;

    @XmlElement(name = "CharacterClassHard")
    @Spec(type = STRING, bytes = 32, at = 36, means = "The variant that replaces it on Hard, without a tag.")
    TextValue characterClassHard;

    public Link parentVariant() {
        return parentVariant;
    }

    public TextValue characterClass() {
        return characterClass;
    }
}
