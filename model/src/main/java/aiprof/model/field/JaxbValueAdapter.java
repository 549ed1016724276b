package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.util.ArrayList;
import java.util.List;

/**
 * Passes checked values through JAXB as indices into a list. JAXB's own conversion would silently turn the short {@code
 * 70000} into 4464, and would lose the source location.
 */
public final class JaxbValueAdapter extends XmlAdapter<String, FieldValue> {
    private final List<FieldNode> nodes = new ArrayList<>();

    public String ticketFor(FieldNode node) {
        nodes.add(node);
        return Integer.toString(nodes.size() - 1);
    }

    @Override
    public FieldValue unmarshal(String ticket) {
        return FieldValue.of(nodes.get(Integer.parseInt(ticket)));
    }

    @Override
    public String marshal(FieldValue value) {
        return value.toString();
    }
}
