package aiprof.model.value;

import aiprof.model.tree.Node;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.util.ArrayList;
import java.util.List;

/**
 * Passes checked values through JAXB as indices into a list. JAXB's own conversion would silently turn the short {@code
 * 70000} into 4464, and would lose the source location.
 */
public final class ValueAdapter extends XmlAdapter<String, Value> {
    private final List<Node> nodes = new ArrayList<>();

    public String ticketFor(Node node) {
        nodes.add(node);
        return Integer.toString(nodes.size() - 1);
    }

    @Override
    public Value unmarshal(String ticket) {
        return Value.of(nodes.get(Integer.parseInt(ticket)));
    }

    @Override
    public String marshal(Value value) {
        return value.toString();
    }
}
