package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** The list of all variants (ONVL). */
@XmlRootElement(name = "ONVL")
@Layout(bytes = 24)
public final class VariantList extends Profile {
    @XmlElementWrapper(name = "Variants")
    @XmlElement(name = "Link")
    @Spec(
            type = LINK,
            refers = "ONCV",
            at = 20,
            count = INT32,
            means = "The variants that the game knows. One that does not exist crashes it.")
    List<Link> variants;

    public List<Link> variants() {
        return Collections.unmodifiableList(variants);
    }
}
