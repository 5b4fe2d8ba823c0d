package compare.report.html;

import compare.report.content.Flows;
import compare.report.content.Flows.Edge;
import compare.report.content.Flows.Flow;
import compare.report.content.Flows.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs' stages as trees: each stage stands below the stages that it read, so no layout has to be computed. */
record Diagram(List<Tree> trees) {
    /**
     * One run.
     *
     * @param results the stages that no other stage read
     */
    record Tree(Flow flow, List<Branch> results) {}

    record Branch(Node node, List<Input> inputs) {}

    /**
     * An edge into a stage.
     *
     * @param source null where that stage is drawn elsewhere
     */
    record Input(Edge edge, @Nullable Branch source) {}

    static Diagram of(Flows flows) {
        return new Diagram(flows.flows().stream().map(Diagram::tree).toList());
    }

    private static Tree tree(Flow flow) {
        Map<Integer, Branch> unread = new LinkedHashMap<>();
        for (Node node : flow.nodes()) {
            List<Input> inputs = new ArrayList<>();
            node.inputs().forEach(edge -> inputs.add(new Input(edge, unread.remove(edge.from()))));
            unread.put(node.id(), new Branch(node, inputs));
        }
        return new Tree(flow, List.copyOf(unread.values()));
    }
}
