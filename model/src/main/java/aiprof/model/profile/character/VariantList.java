package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** The list of all variants (ONVL). */
@XmlRootElement(name = "ONVL")
@GroupLayout(bytes = 24)
public final class VariantList extends Profile {
    @XmlElementWrapper(name = "Variants")
    @XmlElement(name = "Link")
    @FieldSpec(
            type = LINK,
            refers = "ONCV",
            ifMissing = "The game crashes on a variant that does not exist.",
            harm = FieldSpec.Harm.CRASH,
            at = 20,
            count = INT32,
            means = "The variants that the game knows. One that does not exist crashes it.")
    List<LinkValue> variants;

    public List<LinkValue> variants() {
        return Collections.unmodifiableList(variants);
    }
}
