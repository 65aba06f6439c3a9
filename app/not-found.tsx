import { NotFound } from "@/components/shell/dead-ends";

export default function Page() {
  return (
    <main>
      <NotFound />
    </main>
  );
}
