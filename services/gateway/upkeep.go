package gateway

func (r router) upkeepRoutes() {}
