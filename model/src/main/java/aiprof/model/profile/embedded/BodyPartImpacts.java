package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** The impact effects of hits by each body part (CBPI). */
@XmlRootElement(name = "CBPI")
@GroupLayout(bytes = 228)
public final class BodyPartImpacts extends Profile {
    @XmlElementWrapper(name = "HitImpacts")
    @XmlElement(name = "Link")
    @FieldSpec(type = LINK, refers = "Impt", at = 0, capacity = 19, means = "The effect of each bone when it hits.")
    List<LinkValue> hitImpacts;

    @XmlElementWrapper(name = "BlockedImpacts")
    @XmlElement(name = "Link")
    @FieldSpec(
            type = LINK,
            refers = "Impt",
            at = 76,
            capacity = 19,
            means = "The effect of each bone when it is blocked.")
    List<LinkValue> blockedImpacts;

    @XmlElementWrapper(name = "KilledImpacts")
    @XmlElement(name = "Link")
    @FieldSpec(type = LINK, refers = "Impt", at = 152, capacity = 19, means = "The effect of each bone when it kills.")
    List<LinkValue> killedImpacts;
}
