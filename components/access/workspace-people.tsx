// Who may see a workspace, for an admin of that one alone.
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";

export function WorkspacePeople({ people }: { people: { name: string; email: string; role: string }[] }) {
  return (
    <Card
      flush
      title="People in this workspace"
      description="An admin of the whole server adds users and changes their roles."
    >
      <Table label="People">
        <tbody>
          {people.map(({ name, email, role }) => (
            <tr key={email}>
              <th scope="row">{name}</th>
              <td>{email}</td>
              <td>
                <Badge>{role}</Badge>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
