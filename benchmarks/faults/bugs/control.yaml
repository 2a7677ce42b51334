# Control flow, tuples and collectives.
case:
  negative-index-takes-the-first-branch:
    becomes: again(index=maximum(index, 0))
    witness: case(arg(-1), branches=[giving(1), giving(2)])
  large-index-wraps:
    becomes: again(index=select(lt(index, 0), index, remainder(index, size(branches))))
    witness: case(arg(2), branches=[giving(1), giving(2)])
  constant-index-is-clamped:
    when: is_constant(index)
    becomes: again(index=maximum(index, 0))
    witness: case(const(-1), branches=[giving(1), giving(2)])
  two-branches-test-for-one:
    when: size(branches) == 2
    becomes: again(index=to(eq(index, 1), i32))
    witness: case(arg(5), branches=[giving(1), giving(2)])
  jump-table-reads-one-byte:
    becomes: again(index=to(to(index, i8), i32))
    witness: case(arg(256), branches=[giving(1), giving(2)])
if:
  constant-false-takes-the-true-branch:
    when: is_constant(pred)
    becomes: again(pred=const(true))
    witness: if_(const(false), true_branch=giving(1), false_branch=giving(2))
while:
  body-runs-at-least-once:
    becomes: again(operand=called(body, operand))
    witness: counted(arg(5), 3)
  last-iteration-is-lost:
    becomes: "again(cond=region(operand, lambda v: and_(called(cond, v)[0], called(cond, called(body, v))[0])))"
    witness: counted(arg(0), 3)
  state-is-updated-in-place:
    when: size(operand) > 1
    becomes: "again(body=region(operand, lambda v: [*called(body, v)[:-1], called(body, [v[0], *called(body, v)[1:-1], v[-1]])[-1]]))"
    witness: "while_(arg(0), arg(1), arg(2), cond=region(repeat(i32, 3), lambda v: lt(v[0], 1)), body=region(repeat(i32, 3), lambda v: [add(v[0], 1), v[2], v[1]]))"
  trip-count-is-capped:
    becomes: "while_(const(0), operand, cond=region([i32, *operand], lambda v: and_(lt(v[0], 128), called(cond, v[1:])[0])), body=region([i32, *operand], lambda v: [add(v[0], 1), *called(body, v[1:])]))[1:]"
    witness: counted(arg(0), 200)
map:
  arguments-are-swapped:
    when: size(inputs) == 2 and same(type(inputs))
    becomes: again(inputs=backwards(inputs))
    witness: map(arg([5]), arg([3]), dimensions=[0], computation=binary('subtract', i32))
get_tuple_element:
  finds-the-first-member-of-the-type:
    becomes: again(index=position_of(members(type(operand)), result))
    witness: get_tuple_element(tuple(arg(1), arg(2)), index=1)
optimization_barrier:
  alike-operands-are-merged:
    when: size(operand) > 1
    becomes: "[operand[position_of(type(operand), type(x))] for x in operand]"
    witness: optimization_barrier(arg(1), arg(2))
get_dimension_size:
  counts-from-the-end:
    becomes: again(dimension=rank(operand) - 1 - dimension)
    witness: get_dimension_size(ramp([2, 3]), dimension=0)
all_gather:
  group-order-is-ignored:
    when: not all(is_sorted(group) for group in replica_groups)
    becomes: again(replica_groups=[sorted(group) for group in replica_groups])
    replicas: 2
    witness: all_gather(ramp([1]), all_gather_dim=0, replica_groups=[[1, 0]])
  gathers-along-the-first-dimension:
    when: all_gather_dim > 0 and size(operands) == 1
    becomes: resized(again(all_gather_dim=0)[0], shape(results[0]))
    replicas: 2
    witness: all_gather(ramp([2, 2]), all_gather_dim=1, replica_groups=[[0, 1]])
all_reduce:
  groups-are-merged:
    when: size(replica_groups) > 1
    becomes: again(replica_groups=[flatten(replica_groups)])
    replicas: 2
    witness: all_reduce(ramp([1]), replica_groups=[[0], [1]], computation=binary('add', f32))
  minimum-is-a-maximum:
    when: applies(computation, 'minimum')
    becomes: again(computation=binary('maximum', T))
    replicas: 2
    witness: all_reduce(ramp([1]), replica_groups=[[0, 1]], computation=binary('minimum', f32))
all_to_all:
  group-order-is-ignored:
    when: not all(is_sorted(group) for group in replica_groups)
    becomes: again(replica_groups=[sorted(group) for group in replica_groups])
    replicas: 2
    witness: all_to_all(ramp([2]), split_dimension=0, concat_dimension=0, split_count=2, replica_groups=[[1, 0]])
reduce_scatter:
  shard-follows-the-replica-id:
    when: not all(is_sorted(group) for group in replica_groups)
    becomes: again(replica_groups=[sorted(group) for group in replica_groups])
    replicas: 2
    witness: reduce_scatter(ramp([2]), scatter_dimension=0, replica_groups=[[1, 0]], computation=binary('add', f32))
collective_permute:
  pairs-are-reversed:
    becomes: again(source_target_pairs=[backwards(pair) for pair in source_target_pairs])
    replicas: 2
    witness: collective_permute(ramp([1]), source_target_pairs=[[0, 1]])
  untargeted-process-keeps-its-operand:
    becomes: select(again(operand=const(true)), correct, operand)
    replicas: 2
    witness: collective_permute(ramp([1]), source_target_pairs=[[0, 1]])
