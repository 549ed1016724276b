package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** The impact effects of hits by each body part (CBPI). */
@XmlRootElement(name = "CBPI")
@Layout(bytes = 228)
public final class BodyImpacts extends Profile {
    @XmlElementWrapper(name = "HitImpacts")
    @XmlElement(name = "Link")
    @Spec(type = LINK, refers = "Impt", at = 0, capacity = 19, means = "The effect of each bone when it hits.")
    List<Link> hitImpacts;

    @XmlElementWrapper(name = "BlockedImpacts")
    @XmlElement(name = "Link")
    @Spec(type = LINK, refers = "Impt", at = 76, capacity = 19, means = "The effect of each bone when it is blocked.")
    List<Link> blockedImpacts;

    @XmlElementWrapper(name = "KilledImpacts")
    @XmlElement(name = "Link")
    @Spec(type = LINK, refers = "Impt", at = 152, capacity = 19, means = "The effect of each bone when it kills.")
    List<Link> killedImpacts;
}
